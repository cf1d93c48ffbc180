integer :: times(40, 9)
real(8) :: x, y, held
character(10) :: shades = ' .:-=+*#%@'
do j = 1, 9
  do i = 1, 40
    x = 0
    y = 0
    do k = 0, 8
      held = x * x - y * y + (i / 16d0 - 2.125d0)
      y = 2 * x * y + (j / 4d0 - 1.25d0)
      x = held
      if (x * x + y * y > 4) exit
    end do
    times(i, j) = k
  end do
  print '(40a)', (shades(times(i, j) + 1:times(i, j) + 1), i = 1, 40)
end do
print *, sum(2 * times + 1), 0
end
