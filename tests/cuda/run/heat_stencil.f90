integer :: p(0:17, 0:17), q(16, 16), steps
p = 0
p(0, :) = 200
do steps = 1, 500
  q = (p(0:15, 1:16) + p(2:17, 1:16) + p(1:16, 0:15) + p(1:16, 2:17)) / 4
  if (all(q == p(1:16, 1:16))) exit
  p(1:16, 1:16) = q
end do
print '(18i4)', p(:, 8)
print *, steps, sum(p)
end
