subroutine sample(a)
  real :: a(8, 6)
  interface
    subroutine smooth(x)
      real :: x(:, :)
    end
  end interface
  call smooth(a(2:8:3, 1:5:2))  ! a section, not a copy
  do i = 1, 8
    a(i, 1) = a(i, 1) * a(i, 2)
  end do
end
