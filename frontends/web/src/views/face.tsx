/** A person, and then a chick, a fox and an owl for stronger and stronger computers. */
const faces = [
  <>
    <circle r="20" fill="#f3e6cf" />
    <circle cy="-5" r="7" fill="#6b4a28" />
    <path d="M-13 15a13 11 0 0 1 26 0a20 20 0 0 1-26 0" fill="#6b4a28" />
  </>,
  <>
    <circle cy="2" r="18" fill="#f7d44c" />
    <path d="M-4-14l1-6 3 4 3-4 1 6z" fill="#f7d44c" />
    <path d="M-5 5l5-3 5 3-5 6z" fill="#e8762c" />
    <path d="M-7-3v1M7-3v1" stroke="#2b1c10" stroke-width="4.5" stroke-linecap="round" />
  </>,
  <>
    <path d="M-17-19l11 8h12l11-8 3 23L0 20-20 4z" fill="#e8762c" />
    <path d="M-20 4q14-2 20 13Q6 2 20 4L0 20z" fill="#fff6e8" />
    <path d="M-7 0h0M7 0h0M0 16h0" stroke="#2b1c10" stroke-width="5" stroke-linecap="round" />
  </>,
  <>
    <path d="M-18-19l10 6h16l10-6v22a18 17 0 0 1-36 0z" fill="#9a8f9f" />
    <path d="M-8-1h0M8-1h0" stroke="#fff6e8" stroke-width="15" stroke-linecap="round" />
    <path d="M-7 0h0M7 0h0" stroke="#2b1c10" stroke-width="6.5" stroke-linecap="round" />
    <path d="M-17-10L0-4l17-6" fill="none" stroke="#4c4252" stroke-width="3" />
    <path d="M-3 6h6l-3 8z" fill="#f2b632" />
  </>,
];

export function Face({ strength }: { strength: number }) {
  return (
    <svg class="face" viewBox="-20 -20 40 40" aria-hidden="true">
      {faces[strength]}
    </svg>
  );
}
