local balls = {}
for i = 0, 499 do
  balls[#balls + 1] = {x = i * 7 % 1000, y = i * 13 % 1000, dx = i % 9 - 4, dy = i % 7 - 3, bounces = 0}
end
for _ = 1, 2000 do
  for i = 1, #balls do
    local ball = balls[i]
    ball.x, ball.y = ball.x + ball.dx, ball.y + ball.dy
    if ball.x < 0 or ball.x > 999 then ball.dx, ball.bounces = -ball.dx, ball.bounces + 1 end
    if ball.y < 0 or ball.y > 999 then ball.dy, ball.bounces = -ball.dy, ball.bounces + 1 end
  end
end
local total = 0
for _, ball in ipairs(balls) do total = total + ball.x + ball.y + ball.bounces end
print(total)
