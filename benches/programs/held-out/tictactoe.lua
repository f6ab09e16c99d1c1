-- Plays every game of noughts and crosses by minimax, and counts the positions.
local lines = { { 1, 2, 3 }, { 4, 5, 6 }, { 7, 8, 9 }, { 1, 4, 7 }, { 2, 5, 8 }, { 3, 6, 9 }, { 1, 5, 9 }, { 3, 5, 7 } }
local positions = 0
local function winner(cells)
  for _, line in ipairs(lines) do
    local a, b, c = line[1], line[2], line[3]
    if cells[a] ~= " " and cells[a] == cells[b] and cells[b] == cells[c] then return cells[a] end
  end
  return nil
end
local function minimax(cells, player)
  positions = positions + 1
  local won = winner(cells)
  if won then return won == "X" and 1 or -1 end
  local best
  for i = 1, 9 do
    if cells[i] == " " then
      cells[i] = player
      local score = minimax(cells, player == "X" and "O" or "X")
      cells[i] = " "
      if not best or (player == "X" and score > best) or (player == "O" and score < best) then best = score end
    end
  end
  return best or 0
end
local score = minimax({ " ", " ", " ", " ", " ", " ", " ", " ", " " }, "X")
print(score .. " " .. positions)
