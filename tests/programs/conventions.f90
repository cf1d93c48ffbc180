! Each way in which x86-64 passes a value: in registers, in pieces, in memory, with a length.
module shapes
  use iso_c_binding
  implicit none
  type, bind(c) :: mixed
    real(c_double) :: x
    integer(c_int8_t) :: tag
  end type
  type, bind(c) :: point
    real(c_float) :: x(3)
  end type
  type, bind(c) :: large
    real(c_double) :: x(5)
  end type
  type, bind(c) :: letter
    character(kind=c_char) :: c
  end type
  type, bind(c) :: nested
    type(mixed) :: inner
  end type
  type, bind(c) :: wide
    real(c_long_double) :: x
  end type
contains
  type(mixed) function add(a, p, l) bind(c)
    type(mixed), value :: a
    type(point), value :: p
    type(large), value :: l
    add = mixed(a%x + sum(p%x) + sum(l%x), a%tag)
  end function
  type(large) function crowded(i, j, k, l, a, b) bind(c)
    integer(c_int), value :: i, j, k, l
    type(mixed), value :: a, b
    crowded = large([real(i + j + k + l, c_double), a%x, b%x, 1d0 * a%tag, 1d0 * b%tag])
  end function
  type(wide) function odd(c, n, w) bind(c)
    type(letter), value :: c
    type(nested), value :: n
    type(wide), value :: w
    odd%x = ichar(c%c) + n%inner%tag + w%x
  end function
  integer(c_int8_t) function small(i, j, flag) bind(c)
    integer(c_int8_t), value :: i
    integer(c_int16_t), value :: j
    logical(c_bool), value :: flag
    small = merge(i, int(j, c_int8_t), flag)
  end function
  complex(10) function turn(a, b, c, label)
    complex(4), value :: a
    complex(8), value :: b
    complex(10), value :: c
    character(*) :: label
    turn = a * b + c + len(label)
  end function
  complex(8) function apply(f, name)
    complex(8), external :: f
    character(*), external :: name
    apply = f((1d0, 2d0)) + len(name())
  end function
end module

complex(8) function twice(z)
  complex(8) :: z
  twice = 2 * z
end function

character(5) function word()
  word = 'hello'
end function

program conventions
  use shapes
  implicit none
  complex(8), external :: twice
  character(5), external :: word
  procedure(add), pointer :: indirect
  type(mixed) :: m
  indirect => add
  m = indirect(mixed(1, 2), point([1, 2, 3]), large([1, 2, 3, 4, 5]))
  print *, m
  print *, crowded(1, 2, 3, 4, m, mixed(7, 8))
  print *, odd(letter('a'), nested(m), wide(0.1_10))
  print *, small(-3_c_int8_t, 4_c_int16_t, .true._c_bool)
  print *, turn((1, 2), (3d0, 4d0), (0.1_10, 1.1_10), 'abc')
  print *, apply(twice, word)
end program
