# frozen_string_literal: true

require 'json'

Ant = Struct.new(:column, :row, :heading)

def walk(grid, ant, steps)
  # en: Your turn: return the grid and the ant as they are after the steps.
  # es: Te toca: devuelve la matriz y la hormiga tal como quedan tras los pasos.
  [grid, ant]
end

def solve(input)
  *matrix, column, row, heading, steps = input.split
  grid, ant = walk(JSON.parse(matrix.join), Ant.new(column.to_i, row.to_i, heading), steps.to_i)
  "#{grid}\n#{ant.to_a.join(' ')}"
end

puts solve($stdin.read) if $PROGRAM_NAME == __FILE__
