local function map(items, f)
  local results = {}
  for i = 1, #items do results[i] = f(items[i]) end
  return results
end
local function filter(items, keep)
  local kept = {}
  for _, item in ipairs(items) do
    if keep(item) then kept[#kept + 1] = item end
  end
  return kept
end
local function fold(items, start, combine)
  local result = start
  for _, item in ipairs(items) do result = combine(result, item) end
  return result
end
local function scaled_by(factor) return function(n) return n * factor % 1009 end end
local numbers, total = {}, 0
for i = 1, 1000 do numbers[i] = i end
for round = 1, 1000 do
  local kept = filter(map(numbers, scaled_by(round)), function(n) return n % 3 ~= round % 3 end)
  total = total + fold(kept, 0, function(sum, n) return math.max(sum, n) + n % 2 end)
end
print(total)
