-- Lua has no tuples as keys, so the three numbers are packed into one.
local coins, known = {1, 2, 5, 10, 20, 50, 100, 200}, {}
local function ways(amount, coin, left)
  if amount == 0 then return 1 end
  if amount < 0 or coin < 1 or left == 0 then return 0 end
  local key = (amount * 10 + coin) * 1000 + left
  if known[key] then return known[key] end
  local count = (ways(amount - coins[coin], coin, left - 1) + ways(amount, coin - 1, left)) % 1000003
  known[key] = count
  return count
end
print(ways(1500, 8, 120))
