integer :: depth(200), to(3)
depth = 99
depth(1) = 0
do round = 1, 200
  do i = 1, 200
    to = mod([2 * i, 3 * i + 1, i + 17], 200) + 1
    do k = 1, 3
      depth(to(k)) = min(depth(to(k)), depth(i) + 1)
    end do
  end do
end do
print '(25i3)', depth
end
