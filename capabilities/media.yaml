x-ffmpeg: &ffmpeg
  when: {program: ffmpeg}
  hint: Install ffmpeg.
  rules: [output-is-new]
x-path: &path
  type: path
  exists: file
  required: true
  pattern: '^(?P<stem>.+?)(?P<ending>\.\w+|)$'
  extensions: [mp4, mov, mkv, webm, avi, mp3, wav, flac, m4a]
  description: The video or audio file
x-new: &new {type: path, output: true, description: The new file}
x-moment: &moment {format: word, pattern: '^\d+(:\d\d){0,2}(\.\d+)?s?$'}

rules:
  output-is-new:
    check: test ! -e {{destination}}
    message: The file that it would write exists already. Name another.

capabilities:
  media.info:
    description: Show a video's or audio file's length, resolution and codecs
    examples: ["video info of {{path}}", "ffprobe {{path}}", "how long is the video {{path}}", "查看视频 {{path}} 的信息"]
    effect: safe
    when: {program: ffprobe}
    hint: Install ffmpeg.
    parameters: {path: *path}
    scripts:
      - ffprobe -hide_banner {{path}}

  media.convert:
    <<: *ffmpeg
    description: Convert a video or audio file to another format, or to a GIF
    examples: ["convert the video {{path}} to {{format}}", "ffmpeg -i {{path}} {{destination}}", "transcode {{path}} into {{destination}}", "把视频 {{path}} 转成 {{format}}"]
    parameters:
      path: *path
      format: {choices: [mp4, webm, mkv, mov, avi, gif, mp3, wav, flac, ogg, m4a, opus], default: mp4, description: The new format}
      destination: {<<: *new, default: "{{path.stem}}.{{format}}"}
      codec: {flag: {h264: "-c:v libx264", h265: "-c:v libx265", vp9: "-c:v libvpx-vp9", copy: -c copy}, description: The video codec}
      fps: {type: number, minimum: 1, flag: -r, description: Frames a second}
      bitrate: {type: integer, minimum: 8, flag: "-b:a {{bitrate}}k", description: The audio's kilobits a second}
      width: {type: integer, minimum: 2, flag: "-vf scale={{width}}:-2", description: The width in pixels}
    undo: {paths: "{{destination}}"}
    scripts:
      - ffmpeg -n -i {{path}} {{codec}} {{fps}} {{width}} {{bitrate}} {{destination}}

  media.extract_audio:
    <<: *ffmpeg
    description: Save a video's sound as an audio file
    examples: ["extract the audio from {{path}}", "rip the sound of {{path}} to {{destination}}", "keep only the audio of the video {{path}}", "提取 {{path}} 的音频"]
    parameters:
      path: *path
      format: {choices: [mp3, wav, flac, ogg, m4a, opus], default: mp3, description: The audio format}
      destination: {<<: *new, default: "{{path.stem}}.{{format}}"}
    undo: {paths: "{{destination}}"}
    scripts:
      - ffmpeg -n -i {{path}} -vn {{destination}}

  media.mute:
    <<: *ffmpeg
    description: Save a copy of a video without its sound
    examples: ["remove the audio from {{path}}", "mute the video {{path}}", "make a silent copy of {{path}}", "去掉 {{path}} 的声音"]
    parameters: {path: *path, destination: {<<: *new, default: "{{path.stem}}-muted{{path.ending}}"}}
    undo: {paths: "{{destination}}"}
    scripts:
      - ffmpeg -n -i {{path}} -an -c:v copy {{destination}}

  media.trim:
    <<: *ffmpeg
    description: Cut a part out of a video or audio file, into a new file
    examples: ["trim {{path}} from {{start}} to {{end}}", "cut a clip of {{length}} out of {{path}}", "clip the video {{path}} starting at {{start}}", "截取 {{path}} 从 {{start}} 到 {{end}}"]
    parameters:
      path: *path
      start: {<<: *moment, flag: -ss, description: "Where it starts, as 90 or 1:30"}
      end: {<<: *moment, flag: -to, description: "Where it ends, as 90 or 1:30"}
      skip: {type: integer, format: duration, flag: -ss, description: How much to drop from the beginning}
      length: {type: integer, format: duration, flag: -t, description: How much to keep}
      destination: {<<: *new, default: "{{path.stem}}-clip{{path.ending}}"}
    undo: {paths: "{{destination}}"}
    scripts:
      - ffmpeg -n -i {{path}} {{start}} {{skip}} {{end}} {{length}} {{destination}}

  media.compress:
    <<: *ffmpeg
    description: Save a video as a smaller file
    examples: ["compress the video {{path}}", "reduce the file size of the video {{path}}", "shrink the recording {{path}} for email", "压缩视频 {{path}}"]
    parameters:
      path: *path
      crf: {type: integer, minimum: 0, maximum: 51, default: 28, description: "The rate factor: higher is smaller"}
      destination: {<<: *new, default: "{{path.stem}}-small.mp4"}
    undo: {paths: "{{destination}}"}
    scripts:
      - ffmpeg -n -i {{path}} -c:v libx264 -crf {{crf}} {{destination}}

  media.resize:
    <<: *ffmpeg
    description: Save a video at another resolution
    examples: ["resize the video {{path}} to {{size}}", "scale {{path}} to {{height}}p", "make the video {{path}} {{width}} pixels wide", "把视频 {{path}} 缩放到 {{size}}"]
    parameters:
      path: *path
      size: {format: text, pattern: '^(?P<width>\d+) ?(?:[x×:*]|by) ?(?P<height>\d+)$', description: "Both sides, as 1280x720"}
      width: {type: integer, minimum: 2, default: "{{size.width}}", description: The width in pixels}
      height: {format: word, pattern: '^(?P<pixels>\d+)p?$', default: "{{size.height}}", description: "The height, as 720p"}
      destination: {<<: *new, default: "{{path.stem}}-resized{{path.ending}}"}
    undo: {paths: "{{destination}}"}
    scripts:
      - {run: "ffmpeg -n -i {{path}} -vf scale={{width}}:{{height.pixels}} {{destination}}", when: {parameter: [width, height]}}
      - {run: "ffmpeg -n -i {{path}} -vf scale={{width}}:-2 {{destination}}", when: {parameter: width}}
      - {run: "ffmpeg -n -i {{path}} -vf scale=-2:{{height.pixels}} {{destination}}", when: {parameter: height}}

  media.speed:
    <<: *ffmpeg
    description: Save a video at another speed
    examples: ["speed up {{path}} {{factor}} times", "play {{path}} at {{factor}}x speed", "change the speed of the video {{path}} to {{factor}}", "把 {{path}} 调成 {{factor}} 倍速"]
    parameters:
      path: *path
      factor: {type: number, minimum: 0.5, maximum: 100, required: true, description: How many times as fast}
      destination: {<<: *new, default: "{{path.stem}}-{{factor}}x{{path.ending}}"}
    undo: {paths: "{{destination}}"}
    scripts:
      - ffmpeg -n -i {{path}} -vf setpts=PTS/{{factor}} -af atempo={{factor}} {{destination}}

  media.frame:
    <<: *ffmpeg
    description: Save one frame of a video as a picture
    examples: ["grab a frame from {{path}}", "thumbnail of the video {{path}} at {{time}}", "save a still of {{path}} as {{destination}}", "从 {{path}} 截一帧"]
    parameters:
      path: *path
      time: {<<: *moment, flag: -ss, description: "The moment, as 90 or 1:30"}
      destination: {<<: *new, default: "{{path.stem}}.png"}
    undo: {paths: "{{destination}}"}
    scripts:
      - ffmpeg -n {{time}} -i {{path}} -frames:v 1 -update 1 {{destination}}
