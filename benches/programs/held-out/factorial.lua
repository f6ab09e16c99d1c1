-- Works out a large factorial by long multiplication and adds up its digits.
local function multiply(digits, factor)
  local carry = 0
  for i = 1, #digits do
    local product = digits[i] * factor + carry
    digits[i] = product % 10
    carry = product // 10
  end
  while carry > 0 do
    digits[#digits + 1] = carry % 10
    carry = carry // 10
  end
end
local digits = { 1 }
for n = 2, 2500 do multiply(digits, n) end
local sum = 0
for _, digit in ipairs(digits) do sum = sum + digit end
print(#digits .. " " .. sum)
