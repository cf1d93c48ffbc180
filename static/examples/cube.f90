program cube
  integer :: a(4, 4, 3) = 1
  call show(a(2:3, 1:4:3, 1:3:2))
contains
  subroutine show(x)
    integer :: x(:, :, :)
    print *, shape(x), sum(x)
  end
end
