import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('converters', () => {
  testEffects([
    ['convert a.png -write /etc/x b.png', 'write /etc/x, write b.png'],
    ['convert a.png png:/etc/x', 'write /etc/x'],
    ['convert https://example.com/a b', 'network example.com, write b'],
    ["convert a '|reboot'", 'script(reboot)'],
    ['mogrify -path /etc a', 'write /etc, write a'],
    ['identify https://example.com/a', 'network example.com'],
    ['ffmpeg -i a -f wav /etc/x b', 'write /etc/x, write b'],
    ['ffmpeg -i a rtmp://example.com/x', 'network example.com'],
    [
      'ffprobe -o /etc/x https://example.com/a',
      'write /etc/x, network example.com',
    ],
    ['sox a.wav /etc/x gain 0.5', 'write /etc/x'],
    ["sox '|reboot' a.wav", 'script(reboot), write a.wav'],
    ['exiftool -Title=a /etc/x', 'write /etc/x'],
    ['exiftool -Title /etc/x', 'read /etc/x'],
    ['exiftool -if \'system("x")\' a', 'unknown code, read a'],
    ['pdftotext -layout -f 1 a /etc/x', 'read a, write /etc/x'],
    ['inkscape --export-filename=/etc/x a', 'write /etc/x, read a'],
    ['cwebp -d /etc/x a', 'write /etc/x, read a'],
    ['optipng -dir=/etc a', 'write /etc, write a'],
    ['jpegoptim -d/etc a', 'write /etc, write a'],
    ['pngquant --output=/etc/x a', 'write /etc/x, write a'],
  ])
})
