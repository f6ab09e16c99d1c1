local alphabet, places = {}, {}
for letter in ("abcdefghijklmnopqrstuvwxyz"):gmatch(".") do
  places[letter] = #alphabet
  alphabet[#alphabet + 1] = letter
end
local function shifted(text, by)
  local result = {}
  for i = 1, #text do
    local letter = text:sub(i, i)
    result[i] = places[letter] and alphabet[(places[letter] + by) % 26 + 1] or letter
  end
  return table.concat(result)
end
local text, total = ("el veloz murcielago hindu comia feliz cardillo y kiwi, "):rep(20), 0
for round = 0, 699 do
  text = shifted(text, round)
  local counts = {}
  for i = 1, #text do
    local letter = text:sub(i, i)
    counts[letter] = (counts[letter] or 0) + 1
  end
  for letter, count in pairs(counts) do total = total + count * (places[letter] or 0) end
end
print(total)
