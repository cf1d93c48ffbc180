! Integers and reals of every kind. It checks itself, and prints nothing.
program arithmetic
  implicit none
  integer(1) :: b
  integer(2) :: h
  integer :: i, total
  integer(16) :: wide
  real(2) :: half
  real(10) :: long
  complex :: z
  b = 100; h = -300; wide = 2; half = 0.5; long = 1; z = (3, 4)
  if (b / 7_1 /= 14 .or. mod(h, 7_2) /= -6 .or. ishft(b, 1) /= -56_1) error stop 1
  if (ishft(h, -8) /= 254 .or. shifta(h, 2) /= -75 .or. popcnt(h) /= 11) error stop 2
  wide = ishft(wide, 99) + 5
  if (leadz(wide) /= 27 .or. mod(wide, 1000_16) /= 381) error stop 3
  if (half * half + half /= 0.75 .or. int(half * 9) /= 4) error stop 4
  long = long + 2.0_10**(-60)
  if (long == 1 .or. real(long, 8) /= 1) error stop 5
  if (abs(z) /= 5 .or. z / (0, 1) /= (4, -3) .or. z**2 /= (-7, 24)) error stop 6
  total = 0
  do i = 10, -10, -3
    select case (i)
    case (:-5); total = total + 100
    case (1, 4); total = total + 10
    case default; total = total + twice(i)
    end select
  end do
  if (total /= 250) error stop 7
  call apply(bump)
  if (total /= 251 .or. nint(-2.5 * half) /= -1) error stop 8
contains
  integer function twice(n)
    integer, value :: n
    twice = 2 * n
  end function
  subroutine bump
    total = total + 1
  end subroutine
  subroutine apply(action)
    procedure() :: action
    call action()
  end subroutine
end program
