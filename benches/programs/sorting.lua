local function merged(left, right)
  local all, i, j = {}, 1, 1
  while i <= #left or j <= #right do
    if j > #right or (i <= #left and left[i] <= right[j]) then
      all[#all + 1] = left[i]
      i = i + 1
    else
      all[#all + 1] = right[j]
      j = j + 1
    end
  end
  return all
end
local function sorted(items)
  if #items < 2 then return items end
  local half = #items // 2
  return merged(sorted(table.move(items, 1, half, 1, {})), sorted(table.move(items, half + 1, #items, 1, {})))
end
local numbers, seed = {}, 11
for i = 1, 80000 do
  seed = seed * 48271 % 2147483647
  numbers[i] = seed % 100000
end
local middle = sorted(numbers)[40001]
table.sort(numbers, function(a, b) return a > b end)
print(middle + numbers[10001])
