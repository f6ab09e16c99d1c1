# frozen_string_literal: true

require 'minitest/autorun'
require_relative 'solution'

class SolutionTest < Minitest::Test
  def test_it_fires_from_the_last_slot_that_stands
    slot, path = aim(0, [2], ['.' * 15] * 9)
    assert_equal(2, slot)
    assert_match(/\A[0-7]+\z/, path)
  end
end
