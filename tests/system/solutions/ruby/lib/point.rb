# frozen_string_literal: true

Point = Struct.new(:x, :y) do
  def moved(right, upward, times) = Point.new(x + (right * times), y + (upward * times))
end
