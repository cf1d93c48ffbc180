program c_pointer
  use iso_c_binding, only: c_f_pointer, c_loc
  integer, target :: v(6) = [1, 2, 3, 4, 5, 6]
  integer, pointer :: m(:, :)
  call c_f_pointer(c_loc(v), m, [3, 2])
  print *, m(:, 2)
end
