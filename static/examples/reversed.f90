program reversed
  integer :: a(10) = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  call show(a(9:1:-2))
contains
  subroutine show(x)
    integer :: x(:)
    print *, x
  end
end
