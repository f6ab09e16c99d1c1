local heap = {}
local function offer(entry)
  local at = #heap + 1
  while at > 1 and heap[at // 2][1] > entry[1] do
    heap[at] = heap[at // 2]
    at = at // 2
  end
  heap[at] = entry
end
local function take()
  local least, moved = heap[1], table.remove(heap)
  local at, count = 1, #heap
  while 2 * at <= count do
    local child = 2 * at
    if child < count and heap[child + 1][1] < heap[child][1] then child = child + 1 end
    if heap[child][1] >= moved[1] then break end
    heap[at] = heap[child]
    at = child
  end
  if count > 0 then heap[at] = moved end
  return least
end
local nodes, edges, distances = 60000, {}, {}
for node = 0, nodes - 1 do
  local own = {}
  for k = 1, 5 do own[k] = {(node * (2 * k + 1) + k * k) % nodes + 1, (node + k * 37) % 100 + 1} end
  edges[node + 1], distances[node + 1] = own, -1
end
offer({0, 1})
while #heap > 0 do
  local entry = take()
  local distance, node = entry[1], entry[2]
  if distances[node] < 0 then
    distances[node] = distance
    for _, edge in ipairs(edges[node]) do
      if distances[edge[1]] < 0 then offer({distance + edge[2], edge[1]}) end
    end
  end
end
local total = 0
for _, distance in ipairs(distances) do total = total + distance end
print(total)
