"""Trains the reader, from a base model on the hub to the files that the package ships."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import torch

from router.intent.features import Profile
from router.intent.model import SHIPPED, Model
from router.intent.tokens import Tokeniser
from training.batches import Batches
from training.built_ins import built_ins
from training.calibration import calibrate, measure
from training.card import record_run, write_card
from training.corpus import BUILTIN, Corpus, read_corpus
from training.export import export
from training.loop import Trainer, low_precision
from training.network import Bert, Encoder, Familiar, Head, Networks
from training.packing import GeneralVectors
from training.restore import restore
from training.split import Part, part_of
from training.trials import Trial, trials
from training.variation import Variation
from training.vocabulary import build_vocabulary

ROOT = Path(__file__).resolve().parent.parent
BASE = "sentence-transformers/all-MiniLM-L6-v2"
STEPS = 2400


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("--out", type=Path, default=SHIPPED, help="the folder for the model and its card")
    parser.add_argument("--corpus", type=Path, default=ROOT / "corpus")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tiny", action="store_true", help="two layers and no Chinese, to try the whole of it quickly")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="a stopped run goes on from this folder")
    parser.add_argument("--from", type=Path, dest="start", help="go on from this model, and not from the base model")
    parser.add_argument("--calibrate", action="store_true", help="keep the networks, and only fit the decision again")
    arguments = parser.parse_args()
    known = built_ins(ROOT)
    corpus = read_corpus(arguments.corpus, known)
    if corpus.faults:
        sys.exit("\n".join(corpus.faults))
    if not arguments.calibrate:
        _train(corpus, arguments)
    model = Model(arguments.out)

    def held_out(part: Part) -> Iterator[Trial]:
        variation = Variation(corpus, corpus.tools, Random(arguments.seed))
        return trials(part_of(corpus.tools, part), known, variation, model, arguments.work)

    calibrate(model, held_out("calibrate"))
    print(write_card(arguments.out, measure(held_out("test"))))


def _train(corpus: Corpus, arguments: argparse.Namespace) -> None:
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1)
    tools = part_of(corpus.tools, "train")
    bert = Bert(BASE, 2 if arguments.tiny else None)
    with low_precision():
        vocabulary = build_vocabulary(corpus, BASE, bert, translate=not arguments.tiny)
    tokenise = Tokeniser(vocabulary.pieces, vocabulary.words)
    encoder = Encoder(bert, vocabulary.vectors, vocabulary.first_new)
    general, profiles = GeneralVectors(encoder, tokenise), [Profile(tool.capability, tokenise) for tool in tools]
    with low_precision():
        headings = general([one.heading for one in profiles])
    familiar = [number for number, tool in enumerate(tools) if tool.folder == BUILTIN]
    labels = {profiles[number].capability.id: profiles[number].label_names for number in familiar}
    networks = Networks(encoder, Head(), Familiar(encoder.condense(headings[familiar]), labels))
    runs = [arguments.steps]
    if arguments.start:
        restore(arguments.start, networks, vocabulary, [profiles[number] for number in familiar])
        runs[:0] = json.loads((arguments.start / "run.json").read_bytes())["steps"]

    def batches_for(worker: int) -> Batches:
        random = Random(f"{arguments.seed} {worker} {len(runs)}")
        return Batches(tools, headings.numpy(), Variation(corpus, tools, random), tokenise, random)

    arguments.work.mkdir(parents=True, exist_ok=True)
    name = f"{corpus.digest[:12]}-{arguments.seed}-{sum(runs)}{'-tiny' * arguments.tiny}.pt"
    Trainer(networks, tokenise, general, arguments.steps).train(batches_for, arguments.work / name)
    export(networks, vocabulary, [profiles[number] for number in familiar], arguments.out)
    record_run(arguments.out, corpus, tools, base=BASE, seed=arguments.seed, steps=runs)


if __name__ == "__main__":
    main()
