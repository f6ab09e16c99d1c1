-- Writes numbers as Roman numerals and reads them back.
local numerals = {
  { 1000, "M" }, { 900, "CM" }, { 500, "D" }, { 400, "CD" }, { 100, "C" }, { 90, "XC" }, { 50, "L" },
  { 40, "XL" }, { 10, "X" }, { 9, "IX" }, { 5, "V" }, { 4, "IV" }, { 1, "I" },
}
local values = { I = 1, V = 5, X = 10, L = 50, C = 100, D = 500, M = 1000 }
local function to_roman(n)
  local text = ""
  for _, numeral in ipairs(numerals) do
    local value, letters = numeral[1], numeral[2]
    while n >= value do
      text = text .. letters
      n = n - value
    end
  end
  return text
end
local function from_roman(text)
  local total = 0
  for i = 1, #text do
    local value = values[text:sub(i, i)]
    if i < #text and value < values[text:sub(i + 1, i + 1)] then total = total - value else total = total + value end
  end
  return total
end
local letters, total = 0, 0
for _ = 1, 15 do
  for n = 1, 3999 do
    local text = to_roman(n)
    letters = letters + #text
    total = total + from_roman(text)
  end
end
print(letters .. " " .. total)
