# frozen_string_literal: true

def mate?(king, rook, bishop, knight)
  # en: Your turn: say whether the king has no way out. A square is written like "A1".
  # es: Te toca: di si el rey no tiene escapatoria. Una casilla se escribe como "A1".
  false
end

def solve(input)
  input.split.each_slice(4).map { |squares| mate?(*squares) ? 'jaque mate' : 'jaque' }.join("\n")
end

puts solve($stdin.read) if $PROGRAM_NAME == __FILE__
