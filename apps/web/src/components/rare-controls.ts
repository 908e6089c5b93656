// The first screen shows none of these, so they are loaded after it.
export { Modal, PasswordInput, Select } from '@mantine/core';
