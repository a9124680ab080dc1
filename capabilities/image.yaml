# ImageMagick 7 is `magick`. Version 6 has `convert`, `identify` and `mogrify`.
x-magick: &magick
  when: {program: [magick, convert]}
  hint: Install ImageMagick.
x-path: &path
  type: path
  exists: file
  required: true
  pattern: '^(?P<stem>.+?)(?P<ending>\.\w+|)$'
  extensions: [png, jpg, jpeg, webp, gif, heic, tiff, bmp, svg]
  description: The image
x-new: &new {type: path, output: true, description: The new file}
x-format: &format {choices: {png: [], jpg: [jpeg], webp: [], gif: [], avif: [], tiff: [], bmp: [], ico: [], pdf: []}, description: The new format}
x-quality: &quality {type: integer, minimum: 1, maximum: 100, flag: -quality, description: "The quality, from 1 to 100"}
x-sides: &sides '^(?P<width>\d+) ?(?:[x×*]|by) ?(?P<height>\d+)$'

rules:
  frames-are-new:
    when:
      parameter: {path: ["*.[Gg][Ii][Ff]", "*.[Tt][Ii][Ff]*", "*.[Pp][Dd][Ff]", "*.ico", "*.webp", "*.psd"]}
      not: {parameter: {destination: ["*.gif", "*.tif", "*.tiff", "*.pdf", "*.ico", "*.webp"]}}
    shell: '! ls -d -- "${ROUTER_ARG_DESTINATION%.*}"-[0-9]*."${ROUTER_ARG_DESTINATION##*.}" >/dev/null 2>&1'
    message: Each frame or page is written under that name with a number, and such a file exists already. Name another.

capabilities:
  image.info:
    <<: *magick
    description: Show an image's dimensions and format, or all its metadata
    examples: ["dimensions of the image {{paths}}", "identify {{paths}}", "what resolution is the picture {{paths}}", "图片 {{paths}} 的尺寸"]
    effect: safe
    parameters:
      paths: {<<: *path, type: "list[path]", description: The images}
      metadata: {type: boolean, flag: -verbose, description: With EXIF and all else}
    scripts:
      - magick identify {{metadata}} {{paths}}
      - identify {{metadata}} {{paths}}

  image.convert:
    <<: *magick
    description: Convert an image to another format
    examples: ["convert the image {{path}} to {{format}}", "magick {{path}} {{destination}}", "save the picture {{path}} as {{destination}}", "把图片 {{path}} 转成 {{format}}"]
    parameters:
      path: *path
      format: {<<: *format, matters_if: {destination: ""}}
      destination: {<<: *new, required: true, default: "{{path.stem}}.{{format}}"}
      quality: *quality
    rules: [output-is-new, frames-are-new]
    undo: {paths: "{{destination}}"}
    scripts:
      - magick {{path}} {{quality}} {{destination}}
      - convert {{path}} {{quality}} {{destination}}

  image.convert_all:
    <<: *magick
    description: Convert all matching images in a folder to another format, replacing earlier results
    examples: ["convert all {{pattern}} images to {{format}}", "mogrify -format {{format}} {{pattern}}", "turn every {{pattern}} in {{path}} into {{format}}", "把所有 {{pattern}} 图片转成 {{format}}"]
    effect: destructive
    parameters:
      pattern: {format: glob, required: true, description: Which images}
      format: {<<: *format, required: true}
      path: {type: path, exists: folder, default: ., description: The folder}
      quality: *quality
    preview: find {{path}} -maxdepth 1 -type f ( -name {{pattern}} -o -name '*.{{format}}' )
    scripts:
      - run: find {{path}} -maxdepth 1 -type f -name {{pattern}} -exec magick mogrify -format {{format}} {{quality}} {} +
        when: {program: magick}
      - find {{path}} -maxdepth 1 -type f -name {{pattern}} -exec mogrify -format {{format}} {{quality}} {} +

  image.resize:
    <<: *magick
    description: Save a resized copy of an image, keeping its proportions
    examples: ["resize the image {{path}} to {{size}}", "scale the picture {{path}} to {{percent}} percent", "make the photo {{path}} {{width}} pixels wide", "把图片 {{path}} 缩放到 {{size}}"]
    parameters:
      path: *path
      size: {format: text, pattern: *sides, description: "Both sides, as 800x600"}
      width: {type: integer, minimum: 1, default: "{{size.width}}", flag: "-resize {{width}}x", description: The width in pixels}
      height: {type: integer, minimum: 1, default: "{{size.height}}", flag: "-resize x{{height}}", description: The height in pixels}
      percent: {type: number, minimum: 1, flag: "-resize {{percent}}%", description: The share of its size}
      quality: *quality
      destination: {<<: *new, default: "{{path.stem}}-resized{{path.ending}}"}
    rules: [output-is-new, frames-are-new]
    undo: {paths: "{{destination}}"}
    scripts:
      - {run: "magick {{path}} -resize {{width}}x{{height}} {{quality}} {{destination}}", when: &both {parameter: [width, height]}}
      - {run: "convert {{path}} -resize {{width}}x{{height}} {{quality}} {{destination}}", when: *both}
      - run: magick {{path}} {{width}} {{height}} {{percent}} {{quality}} {{destination}}
        when: &one {any: [{parameter: width}, {parameter: height}, {parameter: percent}]}
      - {run: "convert {{path}} {{width}} {{height}} {{percent}} {{quality}} {{destination}}", when: *one}

  image.compress:
    <<: *magick
    description: Save an image as a smaller file, without its metadata
    examples: ["compress the image {{path}}", "reduce the file size of the photo {{path}}", "optimize the picture {{path}} for the web", "压缩图片 {{path}}"]
    parameters:
      path: *path
      quality: {<<: *quality, default: 80}
      destination: {<<: *new, default: "{{path.stem}}-small{{path.ending}}"}
    rules: [output-is-new, frames-are-new]
    undo: {paths: "{{destination}}"}
    scripts:
      - magick {{path}} -auto-orient -strip {{quality}} {{destination}}
      - convert {{path}} -auto-orient -strip {{quality}} {{destination}}

  image.edit:
    <<: *magick
    description: Save a rotated, cropped, flipped, grayscale or blurred copy of an image, or one without EXIF data
    examples: ["rotate the image {{path}} by {{rotate}} degrees", "crop the picture {{path}} to {{crop}}", "turn the photo {{path}} {{rotate}} degrees and save it as {{destination}}", "把图片 {{path}} 旋转 {{rotate}} 度"]
    parameters:
      path: *path
      rotate: {type: number, flag: -rotate, description: Degrees clockwise}
      turn: {flag: {left: -rotate -90, right: -rotate 90, over: -rotate 180}, description: A quarter or half turn}
      crop:
        format: text
        pattern: '^(?P<width>\d+) ?(?:[x×*]|by) ?(?P<height>\d+)$'
        flag: "-gravity center -crop {{crop.width}}x{{crop.height}}+0+0 +repage"
        description: "The middle to keep, as 800x600"
      flip: {flag: {horizontal: -flop, vertical: -flip}, description: Mirror it}
      grayscale: {type: boolean, flag: -colorspace Gray, description: In black and white}
      blur: {type: boolean, flag: -blur 0x8, description: Blur it}
      trim: {type: boolean, flag: -trim +repage, description: Cut off its plain border}
      strip: {type: boolean, flag: -strip, description: Remove its metadata}
      destination: {<<: *new, default: "{{path.stem}}-edited{{path.ending}}"}
    rules: [output-is-new, frames-are-new]
    undo: {paths: "{{destination}}"}
    scripts:
      - magick {{path}} -auto-orient {{rotate}} {{turn}} {{crop}} {{flip}} {{grayscale}} {{blur}} {{trim}} {{strip}} {{destination}}
      - convert {{path}} -auto-orient {{rotate}} {{turn}} {{crop}} {{flip}} {{grayscale}} {{blur}} {{trim}} {{strip}} {{destination}}

  image.combine:
    <<: *magick
    description: Combine several images into one picture, PDF or animated GIF
    examples: ["combine the images {{paths}} into {{destination}}", "stitch the pictures {{paths}} together", "merge the photos {{paths}} as {{destination}}", "把图片 {{paths}} 拼成一张"]
    parameters:
      paths: {<<: *path, type: "list[path]", description: The images}
      layout: {flag: {horizontal: +append, vertical: -append}, default: horizontal, description: Side by side or stacked}
      destination: {<<: *new, default: combined.png}
    rules: [output-is-new]
    undo: {paths: "{{destination}}"}
    scripts:
      - {run: "magick {{paths}} {{destination}}", when: &pages {parameter: {destination: ["*.pdf", "*.gif"]}}}
      - {run: "convert {{paths}} {{destination}}", when: *pages}
      - magick {{paths}} {{layout}} {{destination}}
      - convert {{paths}} {{layout}} {{destination}}
