-- Joins random pairs of people with a union-find, and measures the circles of friends.
local people = 200000
local parent, size = {}, {}
for i = 1, people do parent[i], size[i] = i, 1 end
local seed = 7
local function someone()
  seed = seed * 48271 % 2147483647
  return seed % people + 1
end
local function root(person)
  while parent[person] ~= person do
    parent[person] = parent[parent[person]]
    person = parent[person]
  end
  return person
end
local function befriend(one, other)
  local a, b = root(one), root(other)
  if a == b then return end
  if size[a] < size[b] then a, b = b, a end
  parent[b] = a
  size[a] = size[a] + size[b]
end
for _ = 1, people * 2 do befriend(someone(), someone()) end
local circles, largest = 0, 0
for person = 1, people do
  if root(person) == person then
    circles = circles + 1
    largest = math.max(largest, size[person])
  end
end
print(circles .. " " .. largest)
