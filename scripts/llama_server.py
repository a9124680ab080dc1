# /// script
# dependencies = ["gguf", "huggingface_hub", "ml_dtypes", "safetensors"]
# ///
"""Serves SmolLM2-135M-Instruct with llama.cpp: `uv run --script scripts/llama_server.py [LLAMA-SERVER OPTIONS]`.

The model is big enough to test the protocol, and too small to choose tools. It is converted to GGUF once.
"""

import json
import os
import shutil
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 - gives numpy the bfloat16 that the weights are stored in
import numpy as np
from huggingface_hub import cached_assets_path, hf_hub_download
from safetensors.numpy import load_file

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def fetch_json(name: str) -> dict:
    return json.loads(Path(hf_hub_download(MODEL, name)).read_text("utf-8"))


def describe_shape(file: gguf.GGUFWriter, config: dict) -> None:
    for add, key in {
        file.add_block_count: "num_hidden_layers",
        file.add_context_length: "max_position_embeddings",
        file.add_embedding_length: "hidden_size",
        file.add_feed_forward_length: "intermediate_size",
        file.add_head_count: "num_attention_heads",
        file.add_head_count_kv: "num_key_value_heads",
        file.add_layer_norm_rms_eps: "rms_norm_eps",
        file.add_rope_freq_base: "rope_theta",
    }.items():
        add(config[key])


def describe_tokenizer(file: gguf.GGUFWriter) -> None:
    tokenizer_file = Path(hf_hub_download(MODEL, "tokenizer.json"))
    hf_hub_download(MODEL, "tokenizer_config.json")
    tokenizer = fetch_json("tokenizer.json")
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    control = {token["id"] for token in tokenizer["added_tokens"]}
    file.add_tokenizer_model("gpt2")
    file.add_tokenizer_pre("smollm")
    file.add_token_list([by_id[number] for number in range(len(by_id))])
    file.add_token_types(
        [gguf.TokenType.CONTROL if number in control else gguf.TokenType.NORMAL for number in range(len(by_id))]
    )
    gguf.SpecialVocab(tokenizer_file.parent, load_merges=True).add_to_gguf(file)


def add_weights(file: gguf.GGUFWriter, config: dict) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for name, weights in load_file(hf_hub_download(MODEL, "model.safetensors")).items():
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring rows of a head, where the original rotates its two halves.
            weights = weights[np.arange(len(weights)).reshape(-1, 2, head_size // 2).swapaxes(1, 2).ravel()]
        precision = np.float16 if weights.ndim > 1 else np.float32
        file.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights.astype(precision))


def converted() -> Path:
    path = cached_assets_path("intent-router") / "smollm2-135m-instruct.gguf"
    if not path.exists():
        config, partial = fetch_json("config.json"), path.with_suffix(".partial")
        file = gguf.GGUFWriter(partial, "llama")
        describe_shape(file, config)
        describe_tokenizer(file)
        add_weights(file, config)
        for write in (file.write_header_to_file, file.write_kv_data_to_file, file.write_tensors_to_file, file.close):
            write()
        partial.rename(path)
    return path


if __name__ == "__main__":
    if not (server := shutil.which("llama-server")):
        sys.exit("llama-server is not on PATH: conda-forge has it, as `llama.cpp`")
    options = ["--host", "127.0.0.1", "--alias", "smollm2", "--ctx-size", "8192", "--offline", *sys.argv[1:]]
    os.execv(server, [server, "--model", str(converted()), *options])
