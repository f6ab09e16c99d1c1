# frozen_string_literal: true

def judge(king, rook, bishop, knight)
  # en: Your turn: return "jaque mate" or "jaque". A square is written like "A1".
  # es: Te toca: devuelve "jaque mate" o "jaque". Una casilla se escribe como "A1".
  ''
end

def solve(input)
  input.split.each_slice(4).map { |squares| judge(*squares) }.join("\n")
end

puts solve($stdin.read) if $PROGRAM_NAME == __FILE__
