-- Finds the start below a limit with the longest Collatz chain.
local function chain_length(start)
  local n, length = start, 1
  while n ~= 1 do
    n = n % 2 == 0 and n // 2 or 3 * n + 1
    length = length + 1
  end
  return length
end
local best, longest = 1, 1
for start = 1, 60000 - 1 do
  local length = chain_length(start)
  if length > longest then
    best, longest = start, length
  end
end
print(best .. " " .. longest)
