-- Solves a sudoku by backtracking, several times over.
local puzzle = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
local cells
local tries = 0
local function allowed(row, column, digit)
  for i = 1, 9 do
    if cells[row][i] == digit or cells[i][column] == digit then return false end
  end
  local top, side = row - (row - 1) % 3, column - (column - 1) % 3
  for r = top, top + 2 do
    for c = side, side + 2 do
      if cells[r][c] == digit then return false end
    end
  end
  return true
end
local function solve(at)
  if at == 81 then return true end
  local row, column = at // 9 + 1, at % 9 + 1
  if cells[row][column] ~= 0 then return solve(at + 1) end
  for digit = 1, 9 do
    if allowed(row, column, digit) then
      tries = tries + 1
      cells[row][column] = digit
      if solve(at + 1) then return true end
      cells[row][column] = 0
    end
  end
  return false
end
for _ = 1, 15 do
  cells = {}
  for row = 1, 9 do
    cells[row] = {}
    for column = 1, 9 do
      local at = (row - 1) * 9 + column
      cells[row][column] = tonumber(puzzle:sub(at, at))
    end
  end
  solve(0)
end
print(table.concat(cells[1]) .. " " .. tries)
