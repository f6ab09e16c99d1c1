local function product(a, b)
  local size, c = #a, {}
  for i = 1, size do
    c[i] = {}
    for j = 1, size do
      local sum = 0
      for k = 1, size do sum = sum + a[i][k] * b[k][j] end
      c[i][j] = sum % 1009
    end
  end
  return c
end
local base = {}
for i = 0, 99 do
  local row = {}
  for j = 0, 99 do row[j + 1] = (i * j + i + 1) % 10 end
  base[i + 1] = row
end
local power, total = base, 0
for _ = 1, 8 do power = product(power, base) end
for _, row in ipairs(power) do for _, cell in ipairs(row) do total = total + cell end end
print(total)
