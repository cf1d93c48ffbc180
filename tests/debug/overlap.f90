program overlap
  type :: animal
    integer :: legs = 4
  end type
  type, extends(animal) :: bird
    real(8) :: span = 1
  end type
  class(animal), allocatable :: pet
  integer, target :: a(3, 2, 3)
  integer, pointer :: p(:, :, :), q(:, :)
  complex, target :: z(4)
  real, pointer :: re(:), im(:)
  allocate (bird :: pet)
  a = reshape([(i, i = 1, 18)], shape(a))
  p => a(1:3:2, :, 2:)
  q => a(2:, 2, :)
  re => z(2:)%re
  im => z%im
  print *, sum(p), sum(q)
end

subroutine shifted(x, n)
  real :: x(n)
  print *, x(1:n - 1), x(2:n), x(1:n:2), x(2:n:2)
  block
    real :: x(n)
    print *, x(3:n)
  end block
end
