subroutine case1
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  integer(1), target, save :: a(10)
  interface; subroutine dump1(x); import; integer(1) :: x(:); end; end interface
  call origin(loc(a))
  call dump1(a(2:9:3))
end

subroutine case2
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  integer(2), target, save :: a(-3:6)
  interface; subroutine dump2(x); import; integer(2) :: x(:); end; end interface
  call origin(loc(a))
  call dump2(a(5:-2:-2))
end

subroutine case3
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  integer(4), target, save :: a(10,4)
  interface; subroutine dump3(x); import; integer(4) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump3(a(2:8:3,:))
end

subroutine case4
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  integer(8), target, save :: a(0:4,2:5,3)
  integer(8), pointer :: x(:,:)
  interface; subroutine dump4(x); import; integer(8), pointer :: x(:,:); end; end interface
  call origin(loc(a))
  x => a(1:3,4,::2)
  call dump4(x)
end

subroutine case5
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  integer(16), target, save :: a(6,6)
  interface; subroutine dump5(x); import; integer(16) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump5(a(6:1:-1,5:2:-3))
end

subroutine case6
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  unsigned(1), target, save :: a(9)
  interface; subroutine dump6(x); import; unsigned(1) :: x(:); end; end interface
  call origin(loc(a))
  call dump6(a(::4))
end

subroutine case7
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  unsigned(2), target, save :: a(4,4)
  interface; subroutine dump7(x); import; unsigned(2) :: x(:); end; end interface
  call origin(loc(a))
  call dump7(a(3,:))
end

subroutine case8
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  unsigned(4), target, save :: a(4,4)
  unsigned(4), pointer :: x(:)
  interface; subroutine dump8(x); import; unsigned(4), pointer :: x(:); end; end interface
  call origin(loc(a))
  x => a(:,3)
  call dump8(x)
end

subroutine case9
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  unsigned(8), target, save :: a(-2:2)
  interface; subroutine dump9(x); import; unsigned(8) :: x(:); end; end interface
  call origin(loc(a))
  call dump9(a(0:))
end

subroutine case10
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  unsigned(16), target, save :: a(5)
  interface; subroutine dump10(x); import; unsigned(16) :: x(:); end; end interface
  call origin(loc(a))
  call dump10(a(:3))
end

subroutine case11
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(2), target, save :: a(8)
  interface; subroutine dump11(x); import; real(2) :: x(:); end; end interface
  call origin(loc(a))
  call dump11(a(8:1:-3))
end

subroutine case12
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(3), target, save :: a(8,2)
  interface; subroutine dump12(x); import; real(3) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump12(a(2::2,2:1:-1))
end

subroutine case13
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(4), target, save :: a(8,6)
  interface; subroutine dump13(x); import; real(4) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump13(a(2:8:3,1:5:2))
end

subroutine case14
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(8), target, save :: a(3,4,5,6)
  interface; subroutine dump14(x); import; real(8) :: x(:,:,:); end; end interface
  call origin(loc(a))
  call dump14(a(2,1:4:3,5:1:-2,2:3))
end

subroutine case15
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(10), target, save :: a(7)
  interface; subroutine dump15(x); import; real(10) :: x(:); end; end interface
  call origin(loc(a))
  call dump15(a(2:7:2))
end

subroutine quad16
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(10), target, save :: a(7,3)
  interface; subroutine dump16(x); import; real(10) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump16(a(7:1:-2,2:))
end

subroutine case17
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(2), target, save :: a(6)
  interface; subroutine dump17(x); import; complex(2) :: x(:); end; end interface
  call origin(loc(a))
  call dump17(a(1:6:5))
end

subroutine case18
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(3), target, save :: a(6)
  complex(3), pointer :: x(:)
  interface; subroutine dump18(x); import; complex(3), pointer :: x(:); end; end interface
  call origin(loc(a))
  x => a(2:5)
  call dump18(x)
end

subroutine case19
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(4), target, save :: a(5,5)
  interface; subroutine dump19(x); import; complex(4) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump19(a(2:4,::2))
end

subroutine case20
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(8), target, save :: a(0:9)
  interface; subroutine dump20(x); import; complex(8) :: x(:); end; end interface
  call origin(loc(a))
  call dump20(a(9:0:-4))
end

subroutine case21
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(10), target, save :: a(4,2)
  interface; subroutine dump21(x); import; complex(10) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump21(a(2:3,:))
end

subroutine quad22
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(10), target, save :: a(5)
  complex(10), pointer :: x(:)
  interface; subroutine dump22(x); import; complex(10), pointer :: x(:); end; end interface
  call origin(loc(a))
  x => a(1:5:2)
  call dump22(x)
end

subroutine case23
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  logical(1), target, save :: a(12)
  interface; subroutine dump23(x); import; logical(1) :: x(:); end; end interface
  call origin(loc(a))
  call dump23(a(3:12:4))
end

subroutine case24
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  logical(2), target, save :: a(3,3)
  interface; subroutine dump24(x); import; logical(2) :: x(:); end; end interface
  call origin(loc(a))
  call dump24(a(2,3:1:-1))
end

subroutine case25
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  logical(4), target, save :: a(3,3)
  interface; subroutine dump25(x); import; logical(4) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump25(a(2:,2:))
end

subroutine case26
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  logical(8), target, save :: a(5)
  interface; subroutine dump26(x); import; logical(8) :: x(:); end; end interface
  call origin(loc(a))
  call dump26(a(4:4))
end

subroutine case27
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  character(len=5,kind=1), target, save :: a(6)
  interface; subroutine dump27(x); import; character(len=*,kind=1) :: x(:); end; end interface
  call origin(loc(a))
  call dump27(a(2:6:2))
end

subroutine case28
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  character(len=3,kind=2), target, save :: a(4,2)
  interface; subroutine dump28(x); import; character(len=*,kind=2) :: x(:); end; end interface
  call origin(loc(a))
  call dump28(a(4:1:-1,2))
end

subroutine case29
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  character(len=7,kind=4), target, save :: a(5)
  character(len=:,kind=4), pointer :: x(:)
  interface; subroutine dump29(x); import; character(len=:,kind=4), pointer :: x(:); end; end interface
  call origin(loc(a))
  x => a(2:4)
  call dump29(x)
end

subroutine case30
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  character(len=9,kind=1), target, save :: a(6)
  interface; subroutine dump30(x); import; character(len=*,kind=1) :: x(:); end; end interface
  call origin(loc(a))
  call dump30(a(1:5:2)(3:6))
end

subroutine case31
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  character(len=6,kind=2), target, save :: a(3,3)
  character(len=:,kind=2), pointer :: x(:,:)
  interface; subroutine dump31(x); import; character(len=:,kind=2), pointer :: x(:,:); end; end interface
  call origin(loc(a))
  x => a(:,3:1:-2)(:2)
  call dump31(x)
end

subroutine case32
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  character(len=8,kind=4), target, save :: a(4)
  interface; subroutine dump32(x); import; character(len=*,kind=4) :: x(:); end; end interface
  call origin(loc(a))
  call dump32(a(:)(5:))
end

subroutine case33
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  character(len=4,kind=1), target, save :: a(4)
  interface; subroutine dump33(x); import; character(len=*,kind=1) :: x(:); end; end interface
  call origin(loc(a))
  call dump33(a(2:3)(3:2))
end

subroutine case34
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(4), target, save :: a(10)
  interface; subroutine dump34(x); import; real(4) :: x(:); end; end interface
  call origin(loc(a))
  call dump34(a(5:4))
end

subroutine case35
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(8), target, save :: a(10,4)
  interface; subroutine dump35(x); import; real(8) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump35(a(2:8:-1,2:3))
end

subroutine case36
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  integer(4), target, save :: a(6,6)
  integer(4), pointer :: x(:,:)
  interface; subroutine dump36(x); import; integer(4), pointer :: x(:,:); end; end interface
  call origin(loc(a))
  x => a(2:4,6:1)
  call dump36(x)
end

subroutine case37
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  integer(4), target, save :: a(5:2,3)
  interface; subroutine dump37(x); import; integer(4) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump37(a)
end

subroutine case38
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(4), target, save :: a(-1:3,0:2)
  interface; subroutine dump38(x); import; real(4) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump38(a)
end

subroutine case39
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(4), target, save :: a(-1:3,0:2)
  real(4), pointer :: x(:,:)
  interface; subroutine dump39(x); import; real(4), pointer :: x(:,:); end; end interface
  call origin(loc(a))
  x => a
  call dump39(x)
end

subroutine case40
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(8), allocatable, save :: a(:,:)
  interface; subroutine dump40(x); import; real(8), allocatable :: x(:,:); end; end interface
  allocate(a(2:4,-5:-1))
  call origin(loc(a))
  call dump40(a)
end

subroutine case41
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  integer(4), target, save :: a(4,5)
  integer(4), pointer :: x
  interface; subroutine dump41(x); import; integer(4), pointer :: x; end; end interface
  call origin(loc(a))
  x => a(3,2)
  call dump41(x)
end

subroutine case42
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  integer(c_int), target, save :: a(3:9,4)
  interface; subroutine dump42(x) bind(c, name='dump42_'); import; integer(c_int) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump42(a(4:8:2,:))
end

subroutine case43
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  real(c_long_double), target, save :: a(2:6)
  interface; subroutine dump43(x) bind(c, name='dump43_'); import; real(c_long_double) :: x(:); end; end interface
  call origin(loc(a))
  call dump43(a)
end

subroutine case44
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(4), target, save :: a(6)
  interface; subroutine dump44(x); import; real(4) :: x(:); end; end interface
  call origin(loc(a))
  call dump44(a(1:5:2)%re)
end

subroutine case45
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(8), target, save :: a(3,4)
  interface; subroutine dump45(x); import; real(8) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump45(a(3:1:-1,2:3)%im)
end

subroutine case46
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(10), target, save :: a(4)
  interface; subroutine dump46(x); import; real(10) :: x(:); end; end interface
  call origin(loc(a))
  call dump46(a%im)
end

subroutine quad47
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(10), target, save :: a(4)
  interface; subroutine dump47(x); import; real(10) :: x(:); end; end interface
  call origin(loc(a))
  call dump47(a(2:)%im)
end

subroutine case48
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  type(c_ptr), target, save :: a(5)
  interface; subroutine dump48(x); import; type(c_ptr) :: x(:); end; end interface
  call origin(loc(a))
  call dump48(a(2:4))
end

module m49
  use iso_c_binding, only: c_ptr
  type t; integer :: id; real(8) :: x, y; end type
end

subroutine case49
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m49
  type(t), target, save :: a(10,4)
  interface; subroutine dump49(x); import; type(t) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump49(a(2:8:3,:))
end

module m50
  use iso_c_binding, only: c_ptr
  type t; integer :: id; real(8) :: x, y; end type
end

subroutine case50
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m50
  type(t), target, save :: a(10,4)
  real(8), pointer :: x(:,:)
  interface; subroutine dump50(x); import; real(8), pointer :: x(:,:); end; end interface
  call origin(loc(a))
  x => a(2:8:3,:)%x
  call dump50(x)
end

module m51
  use iso_c_binding, only: c_ptr
  type t; integer(1) :: flag; integer(2) :: n; real(10) :: w; end type
end

subroutine case51
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m51
  type(t), target, save :: a(0:3)
  interface; subroutine dump51(x); import; integer(2) :: x(:); end; end interface
  call origin(loc(a))
  call dump51(a%n)
end

module m52
  use iso_c_binding, only: c_ptr
  type t; logical(1) :: on; real :: v(0:2,2); end type
end

subroutine case52
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m52
  type(t), target, save :: a(5)
  interface; subroutine dump52(x); import; real(4) :: x(:); end; end interface
  call origin(loc(a))
  call dump52(a(5:1:-2)%v(1,2))
end

module m53
  use iso_c_binding, only: c_ptr
  type t; integer(2) :: k; real(8) :: v(-1:6); end type
end

subroutine case53
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m53
  type(t), target, save :: a(3)
  interface; subroutine dump53(x); import; real(8) :: x(:); end; end interface
  call origin(loc(a))
  call dump53(a(2)%v(0:6:3))
end

module m54
  use iso_c_binding, only: c_ptr
  type t; integer(2) :: k; real(8) :: v(-1:6); end type
end

subroutine case54
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m54
  type(t), target, save :: a(3)
  real(8), pointer :: x(:)
  interface; subroutine dump54(x); import; real(8), pointer :: x(:); end; end interface
  call origin(loc(a))
  x => a(3)%v
  call dump54(x)
end

module m55
  use iso_c_binding, only: c_ptr
  type t; integer :: id; character(len=6) :: tag; end type
end

subroutine case55
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m55
  type(t), target, save :: a(4)
  interface; subroutine dump55(x); import; character(len=*,kind=1) :: x(:); end; end interface
  call origin(loc(a))
  call dump55(a(2:4)%tag(2:4))
end

module m56
  use iso_c_binding, only: c_ptr
  type t; character(len=3) :: c; complex(8) :: z; end type
end

subroutine case56
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m56
  type(t), target, save :: a(4,2)
  interface; subroutine dump56(x); import; real(8) :: x(:,:); end; end interface
  call origin(loc(a))
  call dump56(a(::3,:)%z%im)
end

module m57
  use iso_c_binding, only: c_ptr
  type t; integer(1) :: b; type(c_ptr) :: p; end type
end

subroutine case57
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m57
  type(t), target, save :: a(4)
  interface; subroutine dump57(x); import; type(c_ptr) :: x(:); end; end interface
  call origin(loc(a))
  call dump57(a(2:3)%p)
end

module m58
  use iso_c_binding, only: c_ptr
  type t; integer :: id; real(8) :: x; end type
end

subroutine case58
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m58
  type(t), target, save :: a(3,2)
  interface; subroutine dump58(x); import; real(8) :: x(:); end; end interface
  call origin(loc(a))
  call dump58(a(2:2,1)%x)
end

module m59
  use iso_c_binding, only: c_ptr
  type t; integer :: id; real(8) :: x; end type
end

subroutine case59
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  use m59
  type(t), target, save :: a(3,2)
  interface; subroutine dump59(x); import; real(8) :: x(:); end; end interface
  call origin(loc(a))
  call dump59(a(2,1:1)%x)
end

subroutine case60
  use iso_c_binding, only: c_int, c_long_double, c_ptr
  complex(4), target, save :: a(5)
  real(4), pointer :: x(:)
  interface; subroutine dump60(x); import; real(4), pointer :: x(:); end; end interface
  call origin(loc(a))
  x => a(4:2:3)%im
  call dump60(x)
end

program sections
  call case1
  call case2
  call case3
  call case4
  call case5
  call case6
  call case7
  call case8
  call case9
  call case10
  call case11
  call case12
  call case13
  call case14
  call case15
  call quad16
  call case17
  call case18
  call case19
  call case20
  call case21
  call quad22
  call case23
  call case24
  call case25
  call case26
  call case27
  call case28
  call case29
  call case30
  call case31
  call case32
  call case33
  call case34
  call case35
  call case36
  call case37
  call case38
  call case39
  call case40
  call case41
  call case42
  call case43
  call case44
  call case45
  call case46
  call quad47
  call case48
  call case49
  call case50
  call case51
  call case52
  call case53
  call case54
  call case55
  call case56
  call case57
  call case58
  call case59
  call case60
end
