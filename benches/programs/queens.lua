local size, columns, rising, falling, found = 10, {}, {}, {}, 0
for i = 1, 2 * size do columns[i], rising[i], falling[i] = false, false, false end
local function search(row)
  if row > size then
    found = found + 1
    return
  end
  for column = 1, size do
    if not (columns[column] or rising[row + column] or falling[row - column + size]) then
      columns[column], rising[row + column], falling[row - column + size] = true, true, true
      search(row + 1)
      columns[column], rising[row + column], falling[row - column + size] = false, false, false
    end
  end
end
for _ = 1, 8 do search(1) end
print(found)
