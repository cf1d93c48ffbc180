program sample
  real :: a(8, 6)
  do j = 1, 5
    do i = 1, 8
      a(i, j) = 10 * i + j
    end do
  end do
  call halve(a(2:8:3, 1:5:2))  ! a section, not a copy
  print '(5f6.1)', (a(i, :5), i = 1, 3)
contains
  subroutine halve(x)
    real :: x(:, :)
    x = x / 2
  end
end
