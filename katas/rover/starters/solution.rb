# frozen_string_literal: true

Rover = Struct.new(:x, :y, :heading)

def drive(max_x, max_y, rover, commands)
  # en: Your turn: return the rover as it is after its commands.
  # es: Te toca: devuelve el rover tal como queda tras sus órdenes.
  rover
end

def solve(input)
  corner, *lines = input.strip.lines(chomp: true)
  max_x, max_y = corner.split.map(&:to_i)
  answers = lines.each_slice(2).map do |start, commands|
    x, y, heading = start.split
    drive(max_x, max_y, Rover.new(x.to_i, y.to_i, heading), commands.to_s).to_a.join(' ')
  end
  answers.join("\n")
end

puts solve($stdin.read) if $PROGRAM_NAME == __FILE__
