! Reductions over whole arrays and along a dimension, with masks, empty arrays and NaN.
! Stops with the number of the first check that fails.
program reductions
  use, intrinsic :: ieee_arithmetic
  implicit none
  integer :: grid(2, 3) = reshape([4, -7, 2, 9, 9, -1], [2, 3])
  integer, allocatable :: shifted(:, :)
  integer(16) :: wide(2) = [-5, -3]
  integer(1) :: least(3) = -huge(0_1) - 1_1
  real :: gaps(4)
  complex :: z(3) = [(1, 1), (0, 2), (3, 0)]
  logical(1) :: chosen(2, 3)

  chosen = grid > 0
  allocate (shifted(-1:0, 5:7), source=grid)
  call integers(grid)
  call integers(shifted)
  call masked(grid)
  call masked(grid, chosen)
  call empty(grid(:, 1:0))

  if (sum(shifted, mask=chosen) /= 24) error stop 1
  if (count(chosen) /= 4 .or. any(count(chosen, 2, kind=2) /= [3, 1])) error stop 2
  if (all(chosen) .or. .not. any(chosen)) error stop 3
  if (any(all(chosen, 1) .neqv. [.false., .true., .false.])) error stop 4
  if (sum(z) /= (4, 3) .or. product(z) /= (-6, 6)) error stop 5
  if (maxval(wide) /= -3) error stop 6
  if (maxloc(least, 1, mask=least < 0) /= 1) error stop 7

  gaps = ieee_value(0.0, ieee_quiet_nan)
  if (.not. ieee_is_nan(maxval(gaps)) .or. minloc(gaps, 1) /= 1) error stop 8
  gaps(2:3) = [3, -2]
  if (maxval(gaps) /= 3 .or. minloc(gaps, 1) /= 3) error stop 9
  print *, 'ok'
contains
  subroutine integers(a)
    integer, intent(in) :: a(0:, :)
    if (sum(a) /= 16 .or. product(a) /= 4536) error stop 10
    if (any(sum(a, 1) /= [-3, 11, 8]) .or. any(product(a, 2) /= [72, 63])) error stop 11
    if (maxval(a) /= 9 .or. any(minval(a, 2) /= [2, -7])) error stop 12
    if (any(maxloc(a) /= [2, 2]) .or. any(minloc(a, 1, kind=8) /= [2, 1, 2])) error stop 13
    if (any(maxloc(a, back=.true.) /= [1, 3])) error stop 14
    if (sum(abs(a) + 1) /= 38) error stop 15
  end subroutine

  subroutine masked(a, mask)
    integer, intent(in) :: a(:, :)
    logical(1), intent(in), optional :: mask(:, :)
    if (minval(a, mask=mask) /= merge(2, -7, present(mask))) error stop 20
    if (any(minloc(a, mask=mask) /= merge([1, 2], [2, 1], present(mask)))) error stop 21
    if (sum(a, mask=present(mask)) /= merge(16, 0, present(mask))) error stop 22
  end subroutine

  subroutine empty(a)
    integer, intent(in) :: a(:, :)
    if (sum(a) /= 0 .or. product(a) /= 1 .or. minval(a) /= huge(0)) error stop 30
    if (any(maxloc(a) /= 0) .or. any(minloc(a, 2) /= 0)) error stop 31
  end subroutine
end program
