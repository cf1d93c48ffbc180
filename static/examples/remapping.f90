program remapping
  integer, target :: v(6) = [1, 2, 3, 4, 5, 6]
  integer, pointer :: m(:, :), diagonal(:)
  m(1:2, 1:3) => v
  diagonal => v(1:4:3)
  diagonal = 0
  print '(3i3)', m(1, :), m(2, :)
end
