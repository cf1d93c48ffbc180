real, allocatable :: a(:, :)
allocate(a(2, 3), source=1.0)
print *, matmul(a, a) ! FAULT: shape-mismatch
end
