-- Grows the look-and-say sequence and counts the ones in its last term.
local function describe(term)
  local parts = {}
  local i = 1
  while i <= #term do
    local digit = term:sub(i, i)
    local run = 1
    while term:sub(i + run, i + run) == digit do run = run + 1 end
    parts[#parts + 1] = run .. digit
    i = i + run
  end
  return table.concat(parts)
end
local term = "1"
for _ = 1, 46 do term = describe(term) end
local _, ones = term:gsub("1", "")
print(#term .. " " .. ones)
