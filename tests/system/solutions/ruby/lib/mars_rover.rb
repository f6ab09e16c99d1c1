# frozen_string_literal: true

require 'point'

module Mars
  # A kata-log rover with keyword arguments and symbols, on a surface without edges.
  class Rover
    STEPS = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] }.freeze

    def initialize(starting_position:, direction:)
      @position = starting_position
      @direction = direction
    end

    def execute(commands)
      commands.each do |command|
        case command
        when 'l', 'r' then @direction = STEPS.keys.rotate(command == 'r' ? 1 : 3)[STEPS.keys.index(@direction)]
        when 'f', 'b' then @position = @position.moved(*STEPS[@direction], command == 'f' ? 1 : -1)
        end
      end
    end
  end
end
