// The first screen shows none of these, and together they would add a twentieth to its code.
export { Modal, PasswordInput, Select } from '@mantine/core';
