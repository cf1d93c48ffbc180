! Every third row of every other column, passed without a copy.
subroutine sample(a)
  real :: a(8, 6)
  integer :: i
  interface
    subroutine smooth(x)
      real :: x(:, :)
    end subroutine
  end interface

  call smooth(a(2:8:3, 1:5:2))
  do i = 1, 8
    a(i, 1) = a(i, 1) * a(i, 2)
  end do
end subroutine
