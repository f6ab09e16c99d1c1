# frozen_string_literal: true

require 'set'

Robot = Struct.new(:x, :y, :heading, :lost)

def drive(max_x, max_y, scents, robot, commands)
  # en: Your turn: return the robot as it is after its commands. All robots share `scents`.
  # es: Te toca: devuelve el robot tal como queda tras sus órdenes. Todos comparten `scents`.
  robot
end

def solve(input)
  corner, *lines = input.strip.lines(chomp: true)
  max_x, max_y = corner.split.map(&:to_i)
  scents = Set.new
  answers = lines.each_slice(2).map do |start, commands|
    x, y, heading = start.split
    robot = drive(max_x, max_y, scents, Robot.new(x.to_i, y.to_i, heading, false), commands.to_s)
    "#{robot.x} #{robot.y} #{robot.heading}#{' LOST' if robot.lost}"
  end
  answers.join("\n")
end

puts solve($stdin.read) if $PROGRAM_NAME == __FILE__
