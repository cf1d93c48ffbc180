! CSHIFT and EOSHIFT of arrays with any bounds and strides, against their definitions.
! Stops with the number of the first check that fails.
program shifts
  implicit none
  integer, target :: grid(4, 6)
  integer, pointer :: view(:, :)
  integer, allocatable :: owned(:, :)
  character(2) :: words(3) = ['ab', 'cd', 'ef']
  integer :: i, by

  grid = reshape([(i, i = 1, 24)], [4, 6])
  allocate (owned(0:3, -2:3), source=grid)
  do by = -5, 5
    call assumed_shape(grid, by)
    call assumed_shape(grid(::2, :), by)
    view(-2:, 5:) => grid
    call check(view, cshift(view, by), eoshift(view, by), by, 0)
    call check(owned, cshift(owned, by), eoshift(owned, by, 7), by, 7)
    call check(grid + 1, cshift(grid + 1, by), eoshift(grid + 1, by), by, 0)
    call check(transpose(grid), transpose(cshift(grid, by, 2)), transpose(eoshift(grid, by, dim=2)), by, 0)
    call optional_boundary(grid, by)
    call optional_boundary(grid, by, [(9, i = 1, 6)])
  end do
  if (any(cshift(grid(:, :2), [1, -1]) /= reshape([2, 3, 4, 1, 8, 5, 6, 7], [4, 2]))) error stop 1
  if (any(cshift(words, 1) /= ['cd', 'ef', 'ab'])) error stop 2
  if (any(eoshift(words, -1) /= ['  ', 'ab', 'cd'])) error stop 3
  if (any(eoshift(words, 2, 'xy') /= ['ef', 'xy', 'xy'])) error stop 4
  if (size(cshift(grid(1:0, 1), 3)) /= 0) error stop 5
  call from_zero([1, 2, 3, 4])
  print *, 'ok'
contains
  subroutine from_zero(values)
    integer, intent(in) :: values(4)
    integer, allocatable :: a(:)
    allocate (a(0:3))
    a(:) = values
    if (any(cshift(a, 1) /= [2, 3, 4, 1])) error stop 6
    if (sum(reshape(a, [2, 2])) /= 10) error stop 7
  end subroutine

  subroutine assumed_shape(a, by)
    integer, intent(in) :: a(0:, 3:), by
    call check(a, cshift(a, by), eoshift(a, by), by, 0)
  end subroutine

  subroutine optional_boundary(a, by, boundary)
    integer, intent(in) :: a(:, :), by
    integer, intent(in), optional :: boundary(:)
    call check(a, cshift(a, by), eoshift(a, by, boundary), by, merge(9, 0, present(boundary)))
  end subroutine

  subroutine check(a, rotated, moved, by, boundary)
    integer, intent(in) :: a(:, :), rotated(:, :), moved(:, :), by, boundary
    integer :: row
    do row = 1, size(a, 1)
      if (any(rotated(row, :) /= a(modulo(row + by - 1, size(a, 1)) + 1, :))) error stop 10
      if (row + by < 1 .or. row + by > size(a, 1)) then
        if (any(moved(row, :) /= boundary)) error stop 11
      else
        if (any(moved(row, :) /= a(row + by, :))) error stop 12
      end if
    end do
  end subroutine
end program
