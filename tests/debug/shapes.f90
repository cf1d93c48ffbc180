module shapes
  type :: point
    integer :: id
    real(8) :: x(0:1)
    character(:), allocatable :: name
  contains
    final :: forget
  end type
  type, extends(point) :: mass
    real :: kg = 2.5
  end type
  integer :: forgotten = 0
contains
  subroutine forget(p)
    type(point), intent(inout) :: p
    forgotten = forgotten + 1
    print *, 'forget', p%id
  end
  recursive integer function total(v, extra) result(s)
    integer :: v(0:)
    integer, optional :: extra
    s = v(0)
    if (size(v) > 1) s = s + total(v(1:))
  end
end
program main
  use shapes
  class(point), allocatable :: p
  integer, allocatable, target :: grid(:, :)
  integer, pointer :: row(:)
  character(4) :: word
  allocate(grid(40, 20))
  read *, n
  do i = 1, n
    grid(2, i) = i * i
  end do
  row => grid(2, 1:n:2)
  row(2) = 9
  allocate(mass :: p)
  p%id = total(row)
  p%name = 'abc'
  word(1:2) = 'hi'
  row = cshift(row, 1) + 1
  deallocate(p)
  print *, row
  deallocate(grid)
  if (n > 5) print *, row(1)
end
