local accounts = {}
for id = 1, 1000 do accounts[id] = {id = id, balance = 1000, transfers = 0} end
local seed, refused = 7, 0
for _ = 1, 700000 do
  seed = seed * 48271 % 2147483647
  local order = {from = seed % 1000 + 1, to = seed // 1000 % 1000 + 1, amount = seed % 313}
  local from, to = accounts[order.from], accounts[order.to]
  if from.balance < order.amount then
    refused = refused + 1
  else
    from.balance = from.balance - order.amount
    to.balance = to.balance + order.amount
    from.transfers = from.transfers + 1
  end
end
local richest = accounts[1]
for _, account in ipairs(accounts) do
  if account.balance > richest.balance then richest = account end
end
print(refused + richest.balance + richest.transfers)
