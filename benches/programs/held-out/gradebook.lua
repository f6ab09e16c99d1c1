-- Averages the marks of many classes, ranks the pupils and counts the grades.
local seed = 1
local function next_mark()
  seed = seed * 48271 % 2147483647
  return 30 + seed % 71
end
local function grade(average)
  return average >= 75 and "A" or average >= 65 and "B" or average >= 55 and "C" or "F"
end
local function passes(pupil)
  for _, mark in ipairs(pupil.marks) do
    if mark < 40 then return false end
  end
  return true
end
local counts, passed, top = {}, 0, ""
for class = 0, 2000 - 1 do
  local pupils = {}
  for id = 0, 29 do
    local marks, sum = {}, 0
    for i = 1, 8 do
      marks[i] = next_mark()
      sum = sum + marks[i]
    end
    pupils[#pupils + 1] = { id = id, name = "pupil " .. class .. "-" .. id, marks = marks, average = sum // #marks }
  end
  table.sort(pupils, function(a, b)
    if a.average ~= b.average then return a.average > b.average end
    return a.id < b.id
  end)
  top = pupils[1].name
  for _, pupil in ipairs(pupils) do
    if passes(pupil) then passed = passed + 1 end
    local letter = grade(pupil.average)
    counts[letter] = (counts[letter] or 0) + 1
  end
end
print(top .. " " .. passed .. " " .. counts.A .. " " .. counts.F)
