local function distance(a, b)
  local costs = {}
  for i = 0, #a do costs[i] = {[0] = i} end
  for j = 0, #b do costs[0][j] = j end
  for i = 1, #a do
    local row, above, letter = costs[i], costs[i - 1], a:byte(i)
    for j = 1, #b do
      local change = letter == b:byte(j) and 0 or 1
      row[j] = math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + change)
    end
  end
  return costs[#a][#b]
end
local total = 0
for round = 1, 12 do total = total + distance(("LMLMRMMRM"):rep(25 + round), ("MMRMLMRRMLM"):rep(30)) end
print(total)
