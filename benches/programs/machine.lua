local function execute(program, start)
  local stack, top, at, steps = {start}, 1, 1, 0
  while at <= #program do
    local operation, argument = program[at][1], program[at][2]
    at, steps = at + 1, steps + 1
    if operation == "push" then
      top = top + 1
      stack[top] = argument
    elseif operation == "duplicate" then
      top = top + 1
      stack[top] = stack[top - 1]
    elseif operation == "add" then
      top = top - 1
      stack[top] = stack[top] + stack[top + 1]
    elseif operation == "multiply" then
      top = top - 1
      stack[top] = stack[top] * stack[top + 1]
    elseif operation == "halve" then
      stack[top] = stack[top] // 2
    elseif operation == "jump_if_even" then
      top = top - 1
      if stack[top + 1] % 2 == 0 then at = argument + 1 end
    elseif operation == "jump_if_one" then
      top = top - 1
      if stack[top + 1] == 1 then at = argument + 1 end
    else
      at = argument + 1
    end
  end
  return steps
end
local collatz = {
  {"duplicate", 0}, {"jump_if_one", 10}, {"duplicate", 0}, {"jump_if_even", 8}, {"push", 3},
  {"multiply", 0}, {"push", 1}, {"add", 0}, {"halve", 0}, {"jump", 0},
}
local total = 0
for start = 1, 4000 do total = total + execute(collatz, start) end
print(total)
