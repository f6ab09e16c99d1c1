# frozen_string_literal: true

def aim(volley, slots, arena)
  # en: Your turn: return one of the slots that stand, and a path. Row 0 is nearest, and in
  # en: arena[y][x] ^ is your rocket, v the enemy's and X an explosion.
  # es: Te toca: devuelve una ranura en pie y una ruta. La fila 0 es la más cercana, y en
  # es: arena[y][x] ^ es un cohete tuyo, v uno del rival y X una explosión.
  [slots[volley % slots.size], '0' * (arena.size + 1)]
end

def reply(line)
  word, volley, own, _, tiles = line.split
  return { 'hello' => 'bot 1 Mine', 'duel' => 'ready', 'end' => 'done' }[word] unless word == 'volley'

  slots = (0..2).select { |slot| own[slot] == '1' }
  "fire #{aim(volley.to_i, slots, tiles.split('/').reverse).join(' ')}"
end

if $PROGRAM_NAME == __FILE__
  $stdout.sync = true
  $stdin.each_line { |line| puts reply(line) }
end
