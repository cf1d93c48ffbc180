! Characters of two kinds, the model of reals, random seeds and missing arguments.
character(6) :: s = ' abab'
character(3, 4) :: wide(2) = [4_'b a', 4_'ab ']
real(8) :: x = -7.3d0
integer :: seed(1) = 42
print *, adjustl(s), adjustr(s), trim(s), index(s, 'ab', .true.), verify(s, ' a'), s < ' abab!'
print *, scan(wide, 4_'a'), maxloc(wide), wide(1) > wide(2)
print *, spacing(x), fraction(x), exponent(x), set_exponent(x, 5), modulo(x, 2d0), erfc_scaled(-x)
call random_seed(put=seed)
call random_number(x)
call random_seed(get=seed)
print *, x, seed, irand(7), selected_real_kind(seed(1)), selected_int_kind(len_trim(s))
call get_command_argument(3, s, n, i)
print *, s, n, i
end
